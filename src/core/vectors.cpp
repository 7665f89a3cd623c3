#include "core/vectors.h"

#include "core/math.h"
#include "core/text.h"

#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

double largestMagnitude(const Vec3& vector) {
    return std::max({std::abs(vector.x), std::abs(vector.y), std::abs(vector.z)});
}

Mat3 turnAbout(int axis, double degrees) {
    double sine = math::sin(glm::radians(degrees));
    double cosine = math::cos(glm::radians(degrees));
    if (std::fmod(degrees, 90) == 0) {
        sine = std::round(sine);
        cosine = std::round(cosine);
    }
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    Mat3 turn(1);
    turn[u][u] = turn[v][v] = cosine;
    turn[u][v] = sine;
    turn[v][u] = -sine;
    return turn;
}

} // namespace

Vec3 direction(const Vec3& vector, const Vec3& fallback) {
    // Scaling first keeps the squares from overflowing or vanishing.
    const double scale = largestMagnitude(vector);
    return scale > 0 ? glm::normalize(vector / scale) : fallback;
}

double roundedTo(double number, double step) {
    // A whole number over a power of ten is the double that its decimal reads as.
    const double scale = math::powerOfTen(std::max(0, 3 - math::orderOfMagnitude(step)));
    return std::round(number / step) * std::round(step * scale) / scale + 0.0;
}

Vec3 roundedTo(const Vec3& vector, double step) {
    return {roundedTo(vector.x, step), roundedTo(vector.y, step), roundedTo(vector.z, step)};
}

bool nearlyEqual(double a, double b, double tolerance) {
    return std::abs(a - b) <= tolerance * std::max({1.0, std::abs(a), std::abs(b)});
}

bool nearlyEqual(const Vec3& a, const Vec3& b, double tolerance) {
    return glm::distance(a, b) <= tolerance * std::max({1.0, glm::length(a), glm::length(b)});
}

/// This is Rodrigues' formula.
Mat3 rotationBy(const Vec3& turn) {
    const double angle = glm::length(turn);
    const Vec3 axis = direction(turn);
    const double cosine = math::cos(angle);
    const double sine = math::sin(angle);
    Mat3 rotation(1);
    for (int column = 0; column < 3; ++column) {
        const Vec3 unit = rotation[column];
        rotation[column] =
            unit * cosine + glm::cross(axis, unit) * sine + axis * (axis[column] * (1 - cosine));
    }
    return rotation;
}

Vec3 turnOf(const Mat3& rotation) {
    const Vec3 twiceSine(rotation[1][2] - rotation[2][1], rotation[2][0] - rotation[0][2],
                         rotation[0][1] - rotation[1][0]);
    const double twiceCosine = rotation[0][0] + rotation[1][1] + rotation[2][2] - 1;
    return direction(twiceSine) * math::atan2(glm::length(twiceSine), twiceCosine);
}

std::string toText(const Vec3& vector) {
    return concat("[", vector.x, ", ", vector.y, ", ", vector.z, "]");
}

Placement Placement::from(const Vec3& position, const Vec3& degrees) {
    if (degrees == Vec3(0)) {
        return {position};
    }
    return {position, turnAbout(2, degrees.z) * turnAbout(1, degrees.y) * turnAbout(0, degrees.x)};
}

Box Placement::toWorld(const Box& local) const {
    Box box = Box::around(toWorld(local.min), 0);
    for (int corner = 1; corner < 8; ++corner) {
        box = box.merged(Box::around(toWorld(local.corner(corner)), 0));
    }
    return box;
}

Vec3 Placement::degrees() const {
    const double cosineY = math::hypot(axes[0].x, axes[0].y);
    const double y = math::atan2(-axes[0].z, cosineY);
    if (cosineY < 1e-9) { // Gimbal lock: x and z turn about one line, so x takes it all.
        return glm::degrees(Vec3(math::atan2(-axes[2].y, axes[1].y), y, 0));
    }
    return glm::degrees(
        Vec3(math::atan2(axes[1].z, axes[2].z), y, math::atan2(axes[0].y, axes[0].x)));
}

} // namespace shoal
