"""What a worker needs once MindSpore is loaded in it, whether by the built-in adapter or by a user's port."""

from __future__ import annotations

import sys

# Without this, small cases spend most of their time waiting between MindSpore's threads.
ENVIRONMENT = {"MS_DEV_LAUNCH_BLOCKING": "1"}


def quirks(device: str) -> dict[str, bool | float]:
    mindspore = "mindspore" in sys.modules
    return {
        # Idle threads keep running, so the worker is kept on one core, and paused between turns. Only Linux is sure to
        # end a paused worker when its parent dies.
        "spins": mindspore and device == "cpu" and sys.platform == "linux",
        # A process's first backward pass of softmax serves all later ones, and one made for a single key is wrong for
        # others. A worker of its own keeps such a case from depending on, or reaching, other cases.
        "keeps_first_gradient": mindspore,
        "least_seconds": 0.01 if mindspore else 0.0,  # For a case. It shows at once if one worker will not keep up.
    }
