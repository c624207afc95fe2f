"""What is installed, whether it computes, and what to do if not."""

import sys
from typing import NamedTuple

from ..spec.errors import InputError
from .target_spec import parse_target, registered_targets
from .targets import Settings
from .workers.environments import installed_version
from .workers.pool import start_target

_INSTALL = {"torch": "pip install torch", "mindspore": "pip install mindspore 'numpy<2'"}


class Health(NamedTuple):
    name: str
    works: bool
    detail: str


def examine(device: str) -> list[Health]:
    """Each framework is started in a worker, as a run would start it."""
    names = ["numpy", *filter(installed_version, _INSTALL), *registered_targets()]
    found = {name: Health(name, False, _advice(name)) for name in _INSTALL}
    for target in [start_target(parse_target(name), Settings(device=device)) for name in names]:
        try:
            target.wait_until_ready()
            detail = f"{target.info['version'] or 'registered adapter'}, computes on {target.info['device']}"
            found[target.name] = Health(target.name, True, detail)
        except InputError as error:
            detail = f"{installed_version(target.name) or ''} is installed, but {str(error).partition(': ')[2]}"
            found[target.name] = Health(target.name, False, detail.strip())
        finally:
            target.close()
    return [found.pop("numpy"), *found.values()]


def _advice(name: str) -> str:
    elsewhere = f"-b {name}==VERSION, which gets an environment of its own"
    if name == "mindspore" and sys.version_info >= (3, 13):
        return f"is not installed, and has no wheels for this Python; use {elsewhere}"
    return f"is not installed; run `{_INSTALL[name]}`, or use {elsewhere}"
