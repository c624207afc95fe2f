"""What is installed, whether it computes, and what to do if not."""

from typing import NamedTuple

from ..spec.errors import InputError
from .frameworks import frameworks
from .target_spec import REFERENCE, parse_target, registered_targets
from .targets import Settings
from .workers.environments import installed_version
from .workers.pool import start_target


class Health(NamedTuple):
    name: str
    works: bool
    detail: str


def examine(device: str) -> list[Health]:
    """Each framework is started in a worker, as a run would start it."""
    homes = {name: home for name, home in frameworks().items() if name in home.modes}
    versions = {name: installed_version(home.distribution) for name, home in homes.items()}
    found = {name: Health(name, False, f"is not installed; {home.how_to_install}") for name, home in homes.items()}
    names = [REFERENCE, *filter(versions.get, homes), *registered_targets()]
    for target in [start_target(parse_target(name), Settings(device=device)) for name in names]:
        try:
            target.wait_until_ready()
            detail = f"{target.info.version or 'registered adapter'}, computes on {target.info.device}"
            found[target.name] = Health(target.name, True, detail)
        except InputError as error:
            detail = f"{versions.get(target.name) or ''} is installed, but {str(error).partition(': ')[2]}"
            found[target.name] = Health(target.name, False, detail.strip())
        finally:
            target.close()
    return [found.pop(REFERENCE), *found.values()]
