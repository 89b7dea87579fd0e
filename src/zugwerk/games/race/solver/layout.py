"""Where things are in a search's memory: one block of 64-bit words, which is all that Python and the kernels share.

An address is the index of a word. A list has its length in the word before it. Points are counted from the sheet's
corner. This file imports no numba, and naming it here is what makes a change recompile the kernels.
"""

# The sheet is cut into tiles of 64 × ROWS points, with a word for each row.
ROWS = 16

# The head of the block. Memory is handed out from the front: `USED` of `SIZE` words.
SIZE, USED = range(2)
# The sheet in points and in tiles, the top speed along each axis, and the range of the stages.
WIDTH, HEIGHT, COLUMNS, BANDS, TOP_X, TOP_Y, LOWEST, HIGHEST = range(2, 10)
# Bit planes. Word y of a column has 64 points of row y, and the columns are `PITCH` apart. A point's *cell* is the
# square around it: a `PASSABLE` one has some track in it, and a `PLAIN` one is all track, with no line through it.
# After the plane of all `CHECKPOINTS` comes one for each, `PLANE_SIZE` apart.
PITCH, PLANE_SIZE, ROAD, PASSABLE, GOALS, PLAIN, OIL, CHECKPOINTS = range(10, 18)
# The rules. Each of the `STEPS` is a change of velocity, and whether oil allows it.
STEPS, SQUEEZE, TOUCH, SHORTCUTS = range(18, 22)
STEP_SIZE = 3
# A drawn track's shapes, in thousandths. The `EDGES` of the bucket (x, y) begin at `BUCKETS[y * BUCKET_COLUMNS + x]`.
LINES, EDGES, BUCKETS, BUCKET_COLUMNS = range(22, 26)
# The list of the cars whose race is sought: each is a point, a velocity and a stage.
CARS = 26
CAR_SIZE = 5
# For the lower bounds: the first of the `AXES` that have one, and the highest bound of all. They tell `STAGES` stages
# from `FLOOR` up apart, by a list of `MARKS`: the boxes around checkpoints, or around lines that count `IN_ORDER`. A
# circuit's only line is a `CUT` instead: 0 or 1 for x or y, and the first and last value of that along it.
AXES, MOST_BOUND, STAGES, FLOOR, CUT, MARKS, IN_ORDER = range(27, 34)
BOX_SIZE = 4
# The wave: its `LIMIT` on the moves, if it has `AXES`, and how many batches make a layer `TOO_WIDE`, if any do.
LIMIT, TOO_WIDE, DEPTH, THINNED, WORK = range(34, 39)
# The kernels' own.
WAITING, SPARE, MOVES, BATCHES, ARRIVALS, TILES, GATHERED, SEEDED, VISIT, BUDGET = range(39, 49)
DOUBTFUL = 52
SCRATCH = DOUBTFUL + ROWS
HEAD = SCRATCH + 3 * ROWS

# A line's ends, then how the move in hand crosses it: the sign, and at what share of its length, as a fraction.
AX, AY, BX, BY, SIGN, NUMERATOR, DENOMINATOR, LINE_SIZE = range(8)
# An edge is the corner before it, its start, its end, and its number.
EDGE_SIZE = 7
# No bound is higher.
MAX_BOUND = 2**16 - 2
