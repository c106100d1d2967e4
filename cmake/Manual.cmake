# cmake -DGAME=NAME -DCOMMAND=PROGRAM -DASSETS=FOLDER -DVERSION=X -DOUTPUT=FILE -P Manual.cmake
# Writes a compressed man page from a game's --help, so that the two can't differ.

function(help_of result)
    execute_process(COMMAND ${COMMAND} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(to_roff result text heading)
    string(REPLACE "-" "\\-" text "${text}")
    string(REGEX REPLACE "\n       ([a-z])" "\n.br\n\\1" text "${text}")
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)?)  +" "\n.TP\n.B \\1\n" text "${text}")
    string(REGEX REPLACE "\n\n([A-Z][^\n]*):\n" "\n${heading}\n" text "${text}")
    string(REGEX REPLACE "^Usage: " "" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

file(STRINGS ${ASSETS}/${GAME}.desktop summary REGEX "^Comment=")
string(REPLACE "Comment=" "" summary "${summary}")
string(TOLOWER "${summary}" summary)
string(TOUPPER ${GAME} title)
string(TIMESTAMP today "%Y-%m-%d" UTC)

help_of(help)
to_roff(body "${help}" ".SS \\1")
string(REGEX REPLACE "^(([^\n]+\n)+)\n" "\\1.SH DESCRIPTION\n" body "${body}")
set(page ".TH ${title} 6 ${today} \"minesweeper ${VERSION}\"\n.SH NAME\n${GAME} \\- ${summary}\n.SH SYNOPSIS\n${body}")
string(APPEND page ".SH COMMANDS\n")
string(REGEX MATCHALL "\n  [a-z]+" subcommands "${help}")
foreach(subcommand ${subcommands})
    string(STRIP ${subcommand} subcommand)
    help_of(help ${subcommand})
    string(REGEX REPLACE "\nGeneral:.*" "" help "${help}")
    to_roff(body "${help}" ".PP")
    string(APPEND page ".SS ${subcommand}\n${body}")
endforeach()
string(APPEND page ".SH FILES\n.TP\n.I ~/.config/${GAME}/settings.ini\nsettings\n.TP\n.I ~/.local/share/${GAME}/\n"
    "saved games and results\n.SH SEE ALSO\nF1 in the game, and the manual in\n.IR /usr/share/doc/minesweeper .\n")

cmake_path(REMOVE_EXTENSION OUTPUT LAST_ONLY OUTPUT_VARIABLE plain)
file(WRITE ${plain} "${page}")
execute_process(COMMAND gzip -9nf ${plain} COMMAND_ERROR_IS_FATAL ANY)
