import array
import os
import subprocess
import wave
from pathlib import Path

TOOLS = Path(os.environ["YUTNORI_BUILD"]) / "src/tools"
WEIGHTS = Path(__file__).parents[2] / "data/weights"


def train(folder, seed):
    folder.mkdir()
    command = [TOOLS / "yutnori-train", folder, "nyout-two", "--percent", "1", "--seed", str(seed)]
    progress = subprocess.run(command, check=True, capture_output=True, text=True).stderr
    surprises = [float(line.split()[-2]) for line in progress.splitlines()]
    assert surprises[-1] < surprises[0] / 2
    return (folder / "nyout-two.bin").read_bytes()


def test_training_learns_and_repeats(tmp_path):
    weights = train(tmp_path / "a", 1)
    assert len(weights) == (WEIGHTS / "nyout-two.bin").stat().st_size
    assert weights == train(tmp_path / "b", 1) != train(tmp_path / "c", 2)


def test_the_weights_fit_in_a_mebibyte():
    assert 0 < sum(path.stat().st_size for path in WEIGHTS.glob("*.bin")) <= 2**20


def test_sounds_are_audible_and_fade_out():
    paths = list(TOOLS.glob("*.wav"))
    assert len(paths) == 23
    for path in paths:
        with wave.open(str(path)) as sound:
            samples = array.array("h", sound.readframes(sound.getnframes()))
        assert 8000 < max(map(abs, samples)) < 32000 and abs(samples[-1]) < 200
