package org.parlour.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PluralsTest {
    private static final List<String> ORDER = List.of("zero", "one", "two", "few", "many", "other");

    static Stream<String> languages() {
        return Stream.of(PluralRules.getAvailableULocales())
                .map(ULocale::getLanguage)
                .filter(language -> language.matches("[a-z]{2,3}"))
                .distinct();
    }

    @Test
    void everyLanguageWithPluralsHasThoseOfCldr() {
        assertThat(languages()).hasSizeGreaterThan(200).allSatisfy(language -> {
            PluralRules rules = PluralRules.forLocale(new ULocale(language));
            // French and its kin also have a form for round millions, which authors are not asked to write.
            long most = language.equals("br") ? 2_000_000 : 999_000;
            List<Long> numbers = LongStream.concat(
                            LongStream.range(0, 1_200),
                            LongStream.rangeClosed(0, most / 1000).map(n -> 1000 * n))
                    .boxed()
                    .toList();
            List<String> chosen = numbers.stream()
                    .map(number -> rules.select((double) number))
                    .toList();
            List<String> forms = ORDER.stream().filter(chosen::contains).toList();
            if (forms.size() > 1) {
                assertThat(numbers.stream()
                                .map(number -> forms.get(Plurals.form(language, number)))
                                .toList())
                        .as(language)
                        .isEqualTo(chosen);
            }
        });
    }
}
