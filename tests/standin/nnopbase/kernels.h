// The arithmetic of every operator, on host memory.
#pragma once
#include "nnopbase/call.h"
#include "nnopbase/formats.h"

namespace standin {

struct Arithmetic {
    Rounding rounding;
    bool narrow_products;  // the products are rounded to float16
    bool wide;             // the products and their sum are in double
    bool sums_backwards;   // a long sum starts at its last term
    bool saturate;
    bool wrong_sign, narrow_sums, loses_a_term;  // planted bugs
};

// A view at rank 4. An axis of 1 has stride 0, which broadcasts it.
struct Rows {
    char* host;
    aclDataType dtype;
    int64_t shape[4], strides[4];  // in elements
};

// The first cos.shape[3] elements of each row of x.
struct Rotation {
    Rows x, cos, sin, out;
    Mode mode;
    bool backward;  // x is the gradient of the result
    Rows matrix;    // if it has a host, it takes the place of the mode
};

struct TableGradients {
    vector<std::pair<Rows, Rows>> terms;  // the gradient of a result, and the input that gave that result
    Rows dcos, dsin;
    Mode mode;
};

void rotate(const Rotation& job, const Arithmetic& how);
void sum_table_gradients(const TableGradients& job, const Arithmetic& how);

}  // namespace standin
