"""The only kernel that our JupyterLab starts: this environment's Python, whatever kernelspecs the user has."""

import sys
from contextlib import suppress

import psutil
from jupyter_client.kernelspec import NATIVE_KERNEL_NAME, KernelSpec, KernelSpecManager

# Each kernel would warn the teacher that its traffic, which never leaves this computer, is not encrypted.
_QUIET = "--IPKernelApp.log_level=ERROR"
_LAUNCHER = "ipykernel_launcher"


class OwnKernel(KernelSpecManager):
    def find_kernel_specs(self) -> dict[str, str]:
        from ipykernel.kernelspec import RESOURCES

        return {NATIVE_KERNEL_NAME: str(RESOURCES)}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        return KernelSpec(
            resource_dir=self.find_kernel_specs()[NATIVE_KERNEL_NAME],
            argv=[sys.executable, "-m", _LAUNCHER, "-f", "{connection_file}", _QUIET],
            display_name="Python 3",
            language="python",
            # A signal would make one that is still starting print a traceback. Windows has no such message.
            interrupt_mode="signal" if sys.platform == "win32" else "message",
        )


def end_kernels() -> None:
    """Those that this process has started, and that Jupyter did not get to stop."""
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if _LAUNCHER in child.cmdline():
                child.kill()
