#pragma once

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace shoal::test {

struct Outcome {
    int status;
    std::string out;
    std::string errors;
};

/// A scratch folder in which shoal-cli runs without a display.
class Shell {
public:
    Shell() { write("a.map", "type octile\nheight 3\nwidth 5\nmap\n....@\n.@@@.\n...@.\n"); }

    QString pathOf(const QString& name) const { return QDir(m_folder.path()).filePath(name); }

    void write(const QString& name, const std::string& text) const {
        QFile file(pathOf(name));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(text.c_str());
    }

    std::string read(const QString& name) const {
        QFile file(pathOf(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    }

    Outcome run(const QString& arguments) const {
        return start(QStringList{SHOAL_CLI} + QProcess::splitCommand(arguments));
    }

    /// Runs a Bash script with shoal-cli on the PATH. It stops at the first command that fails.
    Outcome script(const QString& text) const {
        return start({"PATH=" + QFileInfo(SHOAL_CLI).path() + ":" + qEnvironmentVariable("PATH"),
                      "HOME=" + m_folder.path(), "bash", "-e", "-c", text});
    }

private:
    Outcome start(const QStringList& words) const {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start("env", QStringList{"-u", "DISPLAY"} + words);
        process.closeWriteChannel();
        process.waitForFinished(240'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    QTemporaryDir m_folder;
};

} // namespace shoal::test
