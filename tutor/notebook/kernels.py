"""The only kernel that our JupyterLab starts: this environment's Python, whatever kernelspecs the user has."""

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
            argv=[sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}", _QUIET],
            display_name="Python 3",
            language="python",
        )
