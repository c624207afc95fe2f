from .options import Device


def doctor(device: Device = "cpu") -> None:
    """Say what is installed and works, and what to do about the rest."""
    import platform
    import sys

    from .. import __version__
    from ..backends.health import examine
    from ..backends.workers.environments import cache_folder
    from .output import console, say

    say(console, f"tconform {__version__} on Python {platform.python_version()} ({sys.executable})", "bold")
    for health in examine(device):
        say(console, f"{'✓' if health.works else '✗'} {health.name} {health.detail}", "" if health.works else "yellow")
    cached = sorted(path.parent.name for path in cache_folder().glob("*/finished"))
    say(console, f"Pinned versions in {cache_folder()}: {', '.join(cached) or 'none yet'}")
