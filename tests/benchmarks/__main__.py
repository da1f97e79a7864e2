"""Every benchmark, one after another. It takes over an hour, and wants a quiet machine.

python -m tests.benchmarks [--short]
"""

import argparse
import subprocess
import sys

SHORT_RUNS = {
    "terminal": ["ratslap", "--cards", "60"],
    "simulation": [],
    "ssh_speed": ["--short"],
    "ssh_stamps": ["--short"],
    "ssh_fairness": ["--short"],
    "ssh_fairness --joining": ["--short"],
    "archive": [],
    "strength": ["ratslap", "--games", "40"],
    "blind": [],
    "ladder": ["--games", "40"],
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="smaller samples")
    short = parser.parse_args().short
    failed = False
    for name, flags in SHORT_RUNS.items():
        print(f"\n== {name}", flush=True)
        command = [sys.executable, "-m", *f"tests.benchmarks.{name}".split(), *(flags if short else ())]
        failed |= subprocess.run(command).returncode != 0
    sys.exit(failed)


if __name__ == "__main__":
    main()
