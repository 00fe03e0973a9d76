"""The rules of Le Dilemme du Roi, by topic. mypyc compiles this folder."""
