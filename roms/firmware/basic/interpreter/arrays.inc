; What arrays.s and new-array.s share.

.global subscript_count, subscripts, add_array, total_to_address, multiply_total

array  = variable                       ; until the element is found
total  = limit
extent = cursor
