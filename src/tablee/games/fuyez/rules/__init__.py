"""The rules of FUYEZ, split by topic. mypyc compiles them."""
