package org.parlour.games.cards;

/** How likely each side is to win, for bots. It weighs each side's might against the others'. The weights were fitted by self-play. */
final class Prospects {
    /** What it is worth to be alive at all. This and the other worths are in points of health. */
    private static final double LIFE = 3.9;

    private static final double PEACH = 0.6;
    private static final double ESCAPE_OR_WINE = 0.25;
    private static final double TOOL = -0.5;

    private Prospects() {}

    static double of(Player player, Rules rules) {
        double king = might(Role.KING, rules);
        double loyalists = might(Role.LOYALIST, rules);
        double rebels = might(Role.REBEL, rules);
        double spies = might(Role.SPY, rules);
        double rebelsWin = rebels == 0 ? 0 : chance(0.9 + 0.32 * (rebels - king - loyalists - spies));
        double spyWins =
                spies == 0 ? 0 : (1 - rebelsWin) * chance(-1.8 + 0.44 * spies - 0.26 * king - 0.19 * loyalists);
        return switch (player.role()) {
            case KING, LOYALIST -> 1 - rebelsWin - spyWins;
            case REBEL -> rebelsWin;
            case SPY -> player.isAlive() ? spyWins / rules.countLiving(Role.SPY) : 0;
        };
    }

    private static double might(Role role, Rules rules) {
        double might = 0;
        for (Player player : rules.players) {
            if (player.isAlive() && player.role() == role) {
                might += LIFE
                        + ability(player.hero())
                        + player.health.get()
                        + PEACH * player.count(Kind.PEACH)
                        + ESCAPE_OR_WINE * (player.count(Kind.ESCAPE) + player.count(Kind.WINE))
                        + TOOL * player.tools.size();
            }
        }
        return might;
    }

    private static double ability(Hero hero) {
        return switch (hero) {
            case ZHANG_FEI -> 2.3;
            case SUN_QUAN -> 1.2;
            case LU_MENG -> -3;
            default -> 0;
        };
    }

    private static double chance(double logOdds) {
        return 1 / (1 + Math.exp(-logOdds));
    }
}
