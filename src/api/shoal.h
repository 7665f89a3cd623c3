/* Shoal's C interface, in the shared library libshoal. It wraps shoal::Simulation, whose header
 * describes each call more fully.
 *
 * A call that fails returns -1 or NULL, and shoalError says why. No call throws or ends the
 * program. Strings are UTF-8. A returned string belongs to the simulation, and stays valid until
 * the next call on that simulation. A simulation may be used by one thread at a time. Separate
 * simulations are independent of each other. */
#pragma once

#include <stdint.h>

#if !defined(_WIN32)
#define SHOAL_API __attribute__((visibility("default")))
#elif defined(SHOAL_BUILDING)
#define SHOAL_API __declspec(dllexport)
#else
#define SHOAL_API __declspec(dllimport)
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ShoalSimulation ShoalSimulation;

/* The state of a particle, a node or a boid, in metres, seconds and kilograms. The y axis points
 * up. */
typedef struct ShoalBody {
    int64_t id;
    double position[3];
    double velocity[3];
    double radius;
    double mass;
} ShoalBody;

/* A particle that has struck something. The names are valid until the next call of shoalImpacts. */
typedef struct ShoalImpact {
    double time;
    const char* object;
    int64_t id;
    /* "world" stands for a wall. The id is -1 unless it has struck another particle. */
    const char* other;
    int64_t otherId;
    double point[3];
    double normal[3];
    double speed;
} ShoalImpact;

SHOAL_API const char* shoalVersion(void);

/* Creates a simulation without a scene. Returns NULL only if memory has run out. */
SHOAL_API ShoalSimulation* shoalCreate(void);
/* Returns a simulation that goes on exactly as this one would, and that must be destroyed too. */
SHOAL_API ShoalSimulation* shoalCopy(ShoalSimulation* simulation);
SHOAL_API void shoalDestroy(ShoalSimulation* simulation);
/* Returns why the last call failed, or an empty string if it succeeded. */
SHOAL_API const char* shoalError(const ShoalSimulation* simulation);

/* Loads a .shoal file, or "example:NAME". If that fails, the previous scene stays loaded. */
SHOAL_API int shoalLoad(ShoalSimulation* simulation, const char* path);
/* Loads a scene from the text of a .shoal file. Relative mesh names start from `folder`. */
SHOAL_API int shoalLoadText(ShoalSimulation* simulation, const char* text, const char* folder);

SHOAL_API int shoalStep(ShoalSimulation* simulation, int64_t frames);
SHOAL_API int shoalReset(ShoalSimulation* simulation);
SHOAL_API int shoalSetThreads(ShoalSimulation* simulation, int threads);

SHOAL_API int shoalSetNumber(ShoalSimulation* simulation, const char* object, const char* key,
                             double number);
SHOAL_API int shoalSetVector(ShoalSimulation* simulation, const char* object, const char* key,
                             double x, double y, double z);
SHOAL_API int shoalSetJson(ShoalSimulation* simulation, const char* object, const char* key,
                           const char* json);
SHOAL_API int shoalApply(ShoalSimulation* simulation, const char* eventJson);
/* These take three numbers for each of the object's `count` bodies. */
SHOAL_API int shoalSetPositions(ShoalSimulation* simulation, const char* object,
                                const double* coordinates, int64_t count);
SHOAL_API int shoalSetVelocities(ShoalSimulation* simulation, const char* object,
                                 const double* coordinates, int64_t count);

SHOAL_API int64_t shoalFrame(ShoalSimulation* simulation);
SHOAL_API double shoalTime(ShoalSimulation* simulation);
/* Returns the names of the objects as a JSON list. */
SHOAL_API const char* shoalObjects(ShoalSimulation* simulation);
SHOAL_API const char* shoalJson(ShoalSimulation* simulation, const char* object, const char* key);
/* Returns how many bodies the object has, and writes up to `capacity` of them. With a capacity of
 * 0, `bodies` may be NULL. */
SHOAL_API int64_t shoalBodies(ShoalSimulation* simulation, const char* object, ShoalBody* bodies,
                              int64_t capacity);
/* Writes three numbers for the position, and nine for the object's x, y and z axes in turn. */
SHOAL_API int shoalPlacement(ShoalSimulation* simulation, const char* object, double* position,
                             double* axes);
/* Returns how many impacts the last frame had, and writes up to `capacity` of them. */
SHOAL_API int64_t shoalImpacts(ShoalSimulation* simulation, ShoalImpact* impacts, int64_t capacity);
/* Writes NaN while the metric has no value. */
SHOAL_API int shoalMetric(ShoalSimulation* simulation, const char* object, const char* name,
                          double* value);
SHOAL_API const char* shoalInspect(ShoalSimulation* simulation, const char* object);
/* Returns the warnings, one per line. */
SHOAL_API const char* shoalWarnings(ShoalSimulation* simulation);
/* Returns the `state_hash` of shoal-cli, as sixteen hexadecimal digits. */
SHOAL_API const char* shoalHash(ShoalSimulation* simulation);

#ifdef __cplusplus
}
#endif
