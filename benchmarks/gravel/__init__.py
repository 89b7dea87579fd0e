"""Game of Gravel's benchmarks. Run each as a module, with the folder of the OpenStreetMap extracts."""
