"""Any model as the judge: one call a turn, built from the rubrics and checked against them."""
