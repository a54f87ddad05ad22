// A binary in the style of Ascend's samples: sizes on the command line, and a raw file for each tensor. It knows
// nothing of ropecheck. This one computes on the host, where a real one would launch its kernel.
//
//   g++ -O2 examples/sample_binary.cpp -o sample_binary        (add -DPLANTED_BUG to see a failure)
//   ropecheck run --target 'exec:./sample_binary {B} {S} {N} {D}' --chip a2 --supports examples/sample_binary.yaml
//       --bin x=input/input_x.bin --bin cos=input/input_cos.bin --bin sin=input/input_sin.bin
//       --bin out=output/output_y.bin
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <vector>

std::vector<float> read_file(const char* path, size_t count) {
    std::vector<float> values(count);
    std::ifstream file(path, std::ios::binary);
    if (!file.read(reinterpret_cast<char*>(values.data()), count * sizeof(float))) {
        fprintf(stderr, "cannot read %zu values from %s\n", count, path);
        exit(1);
    }
    return values;
}

int main(int argc, char** argv) {
    if (argc != 5) {
        fprintf(stderr, "usage: %s B S N D\n", argv[0]);
        return 1;
    }
    const size_t batches = atol(argv[1]), tokens = atol(argv[2]), heads = atol(argv[3]), dim = atol(argv[4]);
    const size_t rows = batches * tokens * heads, half = dim / 2;
    const std::vector<float> x = read_file("input/input_x.bin", rows * dim);
    const std::vector<float> cos = read_file("input/input_cos.bin", tokens * dim);
    const std::vector<float> sin = read_file("input/input_sin.bin", tokens * dim);
    std::vector<float> y(rows * dim);
    for (size_t row = 0; row < rows; row++) {
        size_t token = row / heads % tokens;
#ifdef PLANTED_BUG
        token %= 32;  // every tile of 32 tokens reads the first tile's angles
#endif
        for (size_t column = 0; column < dim; column++) {
            const size_t at = row * dim + column, angle = token * dim + column;
            const float turned = column < half ? -x[at + half] : x[at - half];
            y[at] = x[at] * cos[angle] + turned * sin[angle];
        }
    }
    std::ofstream file("output/output_y.bin", std::ios::binary);
    return file.write(reinterpret_cast<const char*>(y.data()), y.size() * sizeof(float)) ? 0 : 1;
}
