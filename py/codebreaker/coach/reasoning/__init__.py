"""The one engine behind hints, lessons, walks, proofs, grades and `deductions`.

Every argument is a *count*: so many of these claims are true. Once a count can be met in only one
way, it settles its members, and that is a *finding*. Read the modules in this order:

| module | gives |
|---|---|
| `ideas` | the table of ideas, each with its name, title, lesson and grade |
| `counts` | the counts of a position |
| `settling` | what one count tells, and the findings of many until none is left |
| `steps` | a chain of findings and suppositions, cut down to what it needs |
| `supposing` | a fact, proved by supposing its opposite and following that to a clash |
| `proofs`, `hints`, `questions`, `walks`, `deductions` | the uses of these |
"""
