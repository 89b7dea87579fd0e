"""Work for other processes: the kernels, reviews, save files and map imports."""
