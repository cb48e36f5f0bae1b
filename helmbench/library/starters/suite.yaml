# Count it first: helmbench run $NAME --dry-run
title: $TITLE
scripts: [escalate, escalate-twin]   # names, paths, patterns such as "hopeless-*", tag:NAME or behaviour:P1
personas: [suki, harold]             # each script meets those that it admits
conditions: [assistant]
contexts: [1]
repeats: 1
# sample: 3                          # play only this many cases of each script
# parts:                             # further matrices, with the same keys
#   - {scripts: "tag:journal", conditions: [journal]}
