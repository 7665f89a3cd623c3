# Writes the manual page NAME.1 from the --help output of a program and of each of its commands.
#   cmake -DPROGRAM=PATH -P man_page.cmake
cmake_minimum_required(VERSION 3.25)
cmake_path(GET PROGRAM STEM name)

# Runs the program with the given arguments and --help. Sets `help` to its output, and `roff` to the
# same text in the markup of man.
function(read_help)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    set(help "${text}" PARENT_SCOPE)
    string(REPLACE "-" "\\-" text "\n${text}")
    string(REPLACE "|" "|\\:" text "${text}")
    string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" text "${text}")
    string(REGEX REPLACE "\n     +" "  " text "${text}")
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)  +" "\n.TP\n\\\\fB\\1\\\\fR\n" text "${text}")
    string(REGEX REPLACE "\n([Uu]sage|Example):" "\n.PP\n\\1:" text "${text}")
    string(REGEX REPLACE "\n\n+" "\n.PP\n" text "${text}")
    set(roff "${text}" PARENT_SCOPE)
endfunction()

execute_process(COMMAND ${PROGRAM} --version OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE)
read_help()
string(TOUPPER ${name} title)
set(page ".TH ${title} 1 \"\" \"${version}\"\n.ad l\n.SH NAME\n")
string(APPEND page "${name} \\- a workbench for pathfinding, flocks, particles and cloth\n")
string(APPEND page ".SH DESCRIPTION${roff}")
string(REGEX MATCHALL "\n  [a-z]+" commands "${help}")
foreach(command ${commands})
    string(STRIP ${command} command)
    read_help(${command})
    string(APPEND page ".SH \"${name} ${command}\"${roff}")
endforeach()
file(WRITE ${name}.1 "${page}.SH SEE ALSO\nThe manual, in /usr/share/doc/shoal/manual.\n")
