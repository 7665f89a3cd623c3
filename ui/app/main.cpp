#include "app/application.h"
#include "app/main_window.h"
#include "kit/desktop.h"
#include "kit/file_size_limit.h"
#include "objects/builtin_types.h"

#include <QApplication>

#include <cstdlib>
#include <iostream>

namespace {

constexpr auto usage = "usage: shoal [FILE]\n\n"
                       "Opens the Shoal editor on a .shoal scene, a map, a .scen file or\n"
                       "example:NAME. Without a display, use shoal-cli.\n";

int edit(int argc, char** argv) {
    shoal::prepareApplication();
    const QApplication application(argc, argv);
    shoal::styleApplication();
    const QStringList files = QApplication::arguments().mid(1);
    if (files.size() > 1) {
        std::cerr << usage;
        return 2;
    }
    shoal::MainWindow window(shoal::builtinTypes());
    window.show();
    if (!window.offerRecovery()) {
        files.isEmpty() ? window.showFirstScene() : void(window.open(files.front()));
    }
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    // These checks come before the QApplication, whose constructor aborts if there is no display.
    const std::string_view first = argc > 1 ? argv[1] : "";
    if (first == "--help" || first == "-h" || first == "--version") {
        std::cout << (first == "--version" ? "shoal " SHOAL_VERSION "\n" : usage);
        return 0;
    }
    if (!shoal::hasDisplay()) {
        std::cerr << "error: there is no display to open the editor on; shoal-cli needs none\n";
        return 2;
    }
    shoal::surviveFileSizeLimit();
    const int status = edit(argc, argv);
    // A cancelled job may still be reading a file. _Exit neither waits for it nor destroys the
    // static objects that it uses.
    std::_Exit(status);
}
