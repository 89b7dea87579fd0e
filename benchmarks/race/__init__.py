"""Racetrack's benchmarks. Run each as a module: `python -m benchmarks.race.solver FOLDER`."""
