// A program that does nothing, to measure what starting any program costs.
int main() {}
