import subprocess
import sys


def in_new_process(framework, url, effects, *prompts):
    command = [sys.executable, "-m", "tests.adapters.drivers", framework, url, effects, *prompts]
    return subprocess.run(command, timeout=200, check=False).returncode
