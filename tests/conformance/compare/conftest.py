import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[3] / "benchmarks"))  # For compare_cases.
os.environ.setdefault("MS_DEV_LAUNCH_BLOCKING", "1")  # As in workers; live models run several times as fast.
