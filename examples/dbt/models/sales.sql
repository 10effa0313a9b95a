-- One row is one product in one order.
SELECT order_id, store, product
FROM read_csv('../../datasets/shop.csv')
