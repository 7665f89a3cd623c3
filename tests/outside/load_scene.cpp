// Loads a scene file through the public library, and prints the names of its objects.

#include <shoal/api/simulation.h>

#include <iostream>

int main(int argc, char** argv) {
    for (const std::string& name : shoal::Simulation::fromFile(argv[argc - 1]).objects()) {
        std::cout << name << '\n';
    }
}
