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
            case "fr", "pt", "hi", "bn", "fa", "gu", "kn", "am", "hy", "pa", "si", "zu" -> n <= 1 ? 0 : 1;
            case "is", "mk" -> last == 1 && !teen ? 0 : 1;
            case "ru", "uk", "be", "sr", "hr", "bs" -> last == 1 && !teen ? 0 : few ? 1 : 2;
            case "pl" -> n == 1 ? 0 : few ? 1 : 2;
            case "cs", "sk" -> n == 1 ? 0 : n >= 2 && n <= 4 ? 1 : 2;
            case "lt" -> teen || last == 0 ? 2 : last == 1 ? 0 : 1;
            case "lv" -> teen || last == 0 ? 0 : last == 1 ? 1 : 2;
            case "ro" -> n == 1 ? 0 : n == 0 || (lastTwo >= 1 && lastTwo <= 19) ? 1 : 2;
            case "he", "iw" -> n == 1 ? 0 : n == 2 ? 1 : 2;
            case "sl" -> lastTwo == 1 ? 0 : lastTwo == 2 ? 1 : lastTwo == 3 || lastTwo == 4 ? 2 : 3;
            case "ga" -> n == 1 ? 0 : n == 2 ? 1 : n >= 3 && n <= 6 ? 2 : n >= 7 && n <= 10 ? 3 : 4;
            case "cy" -> n <= 3 ? (int) n : n == 6 ? 4 : 5;
            case "ar" -> n <= 2 ? (int) n : lastTwo >= 3 && lastTwo <= 10 ? 3 : lastTwo >= 11 ? 4 : 5;
            default -> n == 1 ? 0 : 1;
        };
    }
}
