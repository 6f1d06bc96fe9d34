"""Every Python of the tests under Wine runs this first, as its `usercustomize`."""

import _winapi
import socket
import time

import psutil

del _winapi.CopyFile2  # Wine 8 aborts in it, and shutil can do without
del socket.TCP_KEEPIDLE, socket.TCP_KEEPINTVL, socket.TCP_KEEPCNT  # it refuses these, which the tests' client sets

# Asked for any process's time on the processor, Wine 8 gives the asker's. So a test run that had worked for 15 seconds
# took every new painter for one that had run over. A third of a process's age stands in for it, since
# much of that passes in waiting for Wine.
psutil.Process.cpu_times = lambda process: ((time.time() - process.create_time()) / 3, 0)

# Wine refuses to tell the memory of a process that is still starting. psutil then reads the list of all processes,
# where Wine gives the asker's memory instead. So a large test run took a painter's new child for one that had run over.
psutil._pswindows.Process._get_raw_meminfo = lambda process: psutil._pswindows.cext.proc_memory_info(process.pid)
