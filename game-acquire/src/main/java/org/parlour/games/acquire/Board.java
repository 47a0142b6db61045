package org.parlour.games.acquire;

import java.util.Collections;

/** The tiles that have been placed, and the chains that they form. It is immutable. */
final class Board {
    static final int SAFE_SIZE = 11;
    static final Board EMPTY = new Board(
            Tiles.NONE,
            Collections.nCopies(Chain.COUNT, Tiles.NONE).toArray(new Tiles[0]),
            new Survey(Chains.NONE, 0, 0, Tiles.NONE, Tiles.NONE));

    private final Tiles loose;
    private final Tiles[] tilesOfChain;
    private final Survey survey;

    /** What follows from where the chains lie. The rules ask at every move, so it is worked out when a chain changes. */
    private record Survey(Chains chains, int smallest, int largest, Tiles inChains, Tiles dead) {
        static Survey of(Chains chains, Tiles[] tilesOfChain, Tiles inChains) {
            Chains safe = Chains.NONE;
            int smallest = Tile.COUNT;
            int largest = 0;
            for (Chain chain : chains) {
                int size = tilesOfChain[chain.index()].size();
                safe = size >= SAFE_SIZE ? safe.with(chain) : safe;
                smallest = Math.min(smallest, size);
                largest = Math.max(largest, size);
            }
            Tiles dead = safe.size() < 2 ? Tiles.NONE : besideTwo(safe, tilesOfChain);
            return new Survey(chains, smallest, largest, inChains, dead);
        }

        private static Tiles besideTwo(Chains chains, Tiles[] tilesOfChain) {
            Tiles besideOne = Tiles.NONE;
            Tiles besideTwo = Tiles.NONE;
            for (Chain chain : chains) {
                Tiles beside = tilesOfChain[chain.index()].neighbours();
                besideTwo = besideTwo.with(beside.among(besideOne));
                besideOne = besideOne.with(beside);
            }
            return besideTwo;
        }
    }

    private Board(Tiles loose, Tiles[] tilesOfChain, Survey survey) {
        this.loose = loose;
        this.tilesOfChain = tilesOfChain;
        this.survey = survey;
    }

    /** The tiles on the board that are in no chain. */
    Tiles loose() {
        return loose;
    }

    Tiles inChains() {
        return survey.inChains;
    }

    /** The chains on the board. */
    Chains chains() {
        return survey.chains;
    }

    Tiles tiles(Chain chain) {
        return tilesOfChain[chain.index()];
    }

    boolean has(Chain chain) {
        return chains().contains(chain);
    }

    int size(Chain chain) {
        return tiles(chain).size();
    }

    int price(Chain chain) {
        return chain.price(size(chain));
    }

    boolean isSafe(Chain chain) {
        return size(chain) >= SAFE_SIZE;
    }

    /** Whether there is a chain, and every chain is safe. */
    boolean allSafe() {
        return survey.smallest >= SAFE_SIZE;
    }

    int largestSize() {
        return survey.largest;
    }

    /** Those of the chains that have the most tiles. */
    Chains largest(Chains among) {
        Chains largest = Chains.NONE;
        int most = 0;
        for (Chain chain : among) {
            if (size(chain) >= most) {
                largest = (size(chain) > most ? Chains.NONE : largest).with(chain);
                most = size(chain);
            }
        }
        return largest;
    }

    /** The tiles that touch two safe chains, and so can never be placed. */
    Tiles dead() {
        return survey.dead;
    }

    /** The tiles that would found an eighth chain. */
    Tiles blocked() {
        return chains().size() < Chain.COUNT ? Tiles.NONE : loose.neighbours().without(survey.inChains.neighbours());
    }

    Tiles playable(Tiles rack) {
        return rack.without(dead()).without(blocked());
    }

    Chains chainsTouching(Tile tile) {
        Tiles around = Tiles.of(tile).neighbours();
        Chains touched = Chains.NONE;
        for (Chain chain : around.overlaps(inChains()) ? chains() : Chains.NONE) {
            if (tiles(chain).overlaps(around)) {
                touched = touched.with(chain);
            }
        }
        return touched;
    }

    boolean touchesLoose(Tile tile) {
        return Tiles.of(tile).neighbours().overlaps(loose);
    }

    Board withLoose(Tile tile) {
        return new Board(loose.with(tile), tilesOfChain, survey);
    }

    /** The board once the tile's group, and the tiles of any defunct chains, have joined the chain. */
    Board joining(Tile tile, Chain chain, Chains defunct) {
        Tiles group = group(tile);
        Tiles[] after = tilesOfChain.clone();
        after[chain.index()] = tiles(chain).with(group);
        for (Chain gone : defunct) {
            after[chain.index()] = after[chain.index()].with(tiles(gone));
            after[gone.index()] = Tiles.NONE;
        }
        Chains standing = chains().with(chain).without(defunct);
        return new Board(
                loose.without(group),
                after,
                Survey.of(standing, after, inChains().with(group)));
    }

    /** The tile and every loose tile joined to it, directly or through others. */
    private Tiles group(Tile tile) {
        Tiles group = Tiles.of(tile);
        while (group.neighbours().overlaps(loose.without(group))) {
            group = group.with(group.neighbours().among(loose));
        }
        return group;
    }
}
