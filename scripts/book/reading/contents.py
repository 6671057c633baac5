"""How JupyterLab reads and saves the reader's copies. lab.py names it."""

from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

from book.reading import notes


class CopiesManager(AsyncLargeFileManager):
    async def get(self, path: str, *arguments: Any, **options: Any) -> Any:
        model = await super().get(path, *arguments, **options)  # type: ignore[no-untyped-call]
        if model["type"] == "notebook" and model["content"]:
            notes.add(model["content"], path.strip("/"))
        return model

    def check_and_sign(self, nb: Any, *arguments: Any, **options: Any) -> None:
        """Every notebook passes here on its way to a file or to the list of trusted ones."""
        notes.remove(nb)
        super().check_and_sign(nb, *arguments, **options)  # type: ignore[no-untyped-call]
