"""The rules, one topic a file. mypyc compiles them."""
