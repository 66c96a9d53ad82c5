"""How a chapter's kernel starts. Jupyter finds this class through an entry point."""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from sphinx.application import Sphinx

from bayesbook.exhibits import FOR_THE_SITE


class ChapterKernel(LocalProvisioner):
    """Runs the build's own Python, and talks to it through private sockets, not open ports."""

    async def pre_launch(self, **options: Any) -> dict[str, Any]:
        manager: Any = self.parent
        self._sockets = tempfile.mkdtemp()
        if os.name == "posix":
            manager.transport, manager.ip = "ipc", str(Path(self._sockets, "kernel"))
            manager.cache_ports = False
        self.kernel_spec.argv[0] = sys.executable
        options["env"] = {**(options.get("env") or os.environ), FOR_THE_SITE: "1"}
        return await super().pre_launch(**options)

    async def cleanup(self, restart: bool = False) -> None:
        await super().cleanup(restart)
        shutil.rmtree(self._sockets, ignore_errors=True)


def setup(app: Sphinx) -> None:
    os.environ["JUPYTER_DEFAULT_PROVISIONER_NAME"] = "bayesbook"
