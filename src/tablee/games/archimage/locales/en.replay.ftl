secret-stock = Next in the stock
secret-no-card = No card face down
