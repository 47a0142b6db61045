package org.parlour.engine.text;

/** Which form of a word goes with a whole number. Forms are in the order of Unicode's CLDR: zero, one, two, few, many, other. */
final class Plurals {
    private Plurals() {}

    /** The index of the form, among those that the language has for whole numbers. */
    static int form(String language, long number) {
        long n = Math.abs(number);
        long last = n % 10;
        long lastTwo = n % 100;
        boolean teen = lastTwo >= 11 && lastTwo <= 19;
        boolean few = !teen && last >= 2 && last <= 4;
        return switch (language) {
            case "ak",
                    "am",
                    "as",
                    "bho",
                    "bn",
                    "csw",
                    "doi",
                    "fa",
                    "ff",
                    "fr",
                    "gu",
                    "guw",
                    "hi",
                    "hy",
                    "kab",
                    "kn",
                    "kok",
                    "ln",
                    "mg",
                    "nso",
                    "pa",
                    "pcm",
                    "pt",
                    "si",
                    "tg",
                    "ti",
                    "vi",
                    "wa",
                    "zu" -> n <= 1 ? 0 : 1;
            case "tzm" -> n <= 1 || (n >= 11 && n <= 99) ? 0 : 1;
            case "is", "mk" -> last == 1 && !teen ? 0 : 1;
            case "ceb", "fil", "tl" -> last == 4 || last == 6 || last == 9 ? 1 : 0;
            case "blo", "cv", "ksh", "lag" -> (int) Math.min(n, 2);
            case "ru", "uk", "be", "sr", "hr", "bs" -> last == 1 && !teen ? 0 : few ? 1 : 2;
            case "pl" -> n == 1 ? 0 : few ? 1 : 2;
            case "cs", "sk" -> n == 1 ? 0 : n >= 2 && n <= 4 ? 1 : 2;
            case "shi" -> n <= 1 ? 0 : n <= 10 ? 1 : 2;
            case "lt" -> teen || last == 0 ? 2 : last == 1 ? 0 : 1;
            case "sgs" -> teen || last == 0 ? 3 : last == 1 ? 0 : n == 2 ? 1 : 2;
            case "lv", "prg" -> teen || last == 0 ? 0 : last == 1 ? 1 : 2;
            case "ro" -> n == 1 ? 0 : n == 0 || (lastTwo >= 1 && lastTwo <= 19) ? 1 : 2;
            case "he", "iw", "iu", "naq", "sat", "se", "sma", "smi", "smj", "smn", "sms" -> n == 1 ? 0 : n == 2 ? 1 : 2;
            case "sl", "dsb", "hsb" -> lastTwo == 1 ? 0 : lastTwo == 2 ? 1 : lastTwo == 3 || lastTwo == 4 ? 2 : 3;
            case "mt" -> n == 1 ? 0 : n == 2 ? 1 : n == 0 || (lastTwo >= 3 && lastTwo <= 10) ? 2 : teen ? 3 : 4;
            case "ga" -> n == 1 ? 0 : n == 2 ? 1 : n >= 3 && n <= 6 ? 2 : n >= 7 && n <= 10 ? 3 : 4;
            case "gd" -> n == 0 || n >= 20 ? 3 : last == 1 ? 0 : last == 2 ? 1 : 2;
            case "gv" -> last == 1 ? 0 : last == 2 ? 1 : n % 20 == 0 ? 2 : 3;
            case "cy" -> n <= 3 ? (int) n : n == 6 ? 4 : 5;
            case "br" -> breton(n);
            case "kw" -> cornish(n);
            case "ar", "ars" -> n <= 2 ? (int) n : lastTwo >= 3 && lastTwo <= 10 ? 3 : lastTwo >= 11 ? 4 : 5;
            default -> n == 1 ? 0 : 1;
        };
    }

    private static int breton(long n) {
        long tens = n / 10 % 10;
        long last = tens == 1 || tens == 7 || tens == 9 ? 0 : n % 10;
        return last == 1
                ? 0
                : last == 2 ? 1 : last == 3 || last == 4 || last == 9 ? 2 : n > 0 && n % 1_000_000 == 0 ? 3 : 4;
    }

    private static int cornish(long n) {
        long thousands = n % 1000 == 0 ? n % 100_000 / 1000 : 0;
        boolean isRound = (thousands > 0 && (thousands <= 20 || thousands % 20 == 0)) || n % 1_000_000 == 100_000;
        return n <= 1 ? (int) n : n % 20 == 2 || isRound ? 2 : n % 20 == 3 ? 3 : n % 20 == 1 ? 4 : 5;
    }
}
