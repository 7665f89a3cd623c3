#include "formats/run_tables.h"

#include "formats/csv.h"

namespace shoal {
namespace {

CsvRow rowAt(const World& world) {
    return CsvRow().number(double(world.frame())).number(world.time());
}

} // namespace

StateTable::StateTable(const FilePath& path) : m_file(path) {
    m_file.write("frame,time,object,id,x,y,z,vx,vy,vz,radius,mass\n");
}

void StateTable::add(const World& world) {
    for (const Entity& entity : world.state().entities) {
        const ParticleBatch* batch = world.state().particles.find(entity.instance.serial);
        if (!batch) {
            continue;
        }
        const CsvRow start = rowAt(world).text(entity.name);
        for (const Particle& particle : batch->particles) {
            CsvRow row = start;
            row.number(particle.id);
            for (const Vec3& vector : {particle.position, particle.velocity}) {
                row.number(vector.x).number(vector.y).number(vector.z);
            }
            m_file.write(
                row.number(batch->material.radius).number(batch->massOf(particle.id)).line());
        }
    }
}

MetricsTable::MetricsTable(const FilePath& path, const std::vector<Measurement>& columns)
    : m_file(path) {
    CsvRow header = CsvRow().text("frame").text("time");
    for (const Measurement& column : columns) {
        m_columns.emplace(std::pair(column.object, column.metric), m_columns.size());
        header.text(column.object + "." + column.metric);
    }
    m_file.write(header.line());
}

void MetricsTable::add(const World& world) {
    std::vector<std::optional<double>> cells(m_columns.size());
    for (const Measurement& measurement : world.measure()) {
        // An object that a trigger adds for a second time gets a name that no column could foresee.
        if (const auto column = m_columns.find({measurement.object, measurement.metric});
            column != m_columns.end()) {
            cells[column->second] = measurement.value;
        }
    }
    CsvRow row = rowAt(world);
    for (const std::optional<double>& cell : cells) {
        row.number(cell);
    }
    m_file.write(row.line());
}

} // namespace shoal
