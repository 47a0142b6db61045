package org.parlour.distribution.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.parlour.distribution.Cli.cli;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.parlour.distribution.Parlour;
import org.parlour.distribution.Parlour.Result;

class CompletionIT {
    /** Does what bash does when Tab is pressed at the end of the line in $2. */
    private static final String TAB = """
            source "$1/completion/parlour.bash"
            read -ra COMP_WORDS <<<"parlour ${2}_"
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            COMP_WORDS[COMP_CWORD]=${COMP_WORDS[COMP_CWORD]%_}
            _parlour "$1/bin/parlour"
            echo "${COMPREPLY[@]}"
            """;

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            'list --lang '             ; en zh
            'play goose --s'           ; --save --seed
            'play --save '             ; ''
            """)
    void bashOffersWhatFits(String typed, String offered) {
        Result tab =
                Release.program("bash", "-c", TAB, "bash", Parlour.HOME, typed).run();
        assertThat(tab).isEqualTo(new Result(0, offered + "\n", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            're'                       ; replay resume review
            'simulate --games 5 '      ; acquire blocks cards goose snakes
            'check g'                  ; goose
            'play goose '              ; ''
            """)
    void theCommandBehindItOffersWhatFits(String typed, String offered) {
        Result tab = cli((Object[]) ("__complete " + typed).split(" ", -1)).run();
        assertThat(String.join(" ", tab.lines())).isEqualTo(offered);
        assertThat(tab.err()).isEmpty();
    }
}
