"""The only kernel that our servers start: this environment's Python, whatever kernelspecs the user has."""

import sys

from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager

# Each kernel would warn the teacher that its traffic, which never leaves this computer, is not encrypted.
_QUIET = "--IPKernelApp.log_level=ERROR"


class OwnKernel(KernelSpecManager):
    def find_kernel_specs(self) -> dict[str, str]:
        from ipykernel.kernelspec import RESOURCES

        return {NATIVE_KERNEL_NAME: str(RESOURCES)}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        return KernelSpec(
            resource_dir=self.find_kernel_specs()[NATIVE_KERNEL_NAME],
            argv=[sys.executable, *self.launcher(), "-f", "{connection_file}", _QUIET],
            display_name="Python 3",
            language="python",
        )

    def launcher(self) -> list[str]:
        return ["-m", "ipykernel_launcher"]


class LeanKernel(OwnKernel):
    """For the app, where nobody types code: no debugger, no completion, and no history file to queue for."""

    def launcher(self) -> list[str]:
        # A module that is None counts as not installed, and these two are half of a kernel's start.
        start = (
            "import sys; sys.modules.update(debugpy=None, jedi=None); "
            "from ipykernel.kernelapp import launch_new_instance; launch_new_instance()"
        )
        return ["-P", "-c", start, "--HistoryManager.enabled=False"]
