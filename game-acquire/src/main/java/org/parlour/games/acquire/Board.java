package org.parlour.games.acquire;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The tiles that have been placed, and the chains that they form. It is immutable. */
final class Board {
    static final int SAFE_SIZE = 11;
    static final Board EMPTY = new Board(
            Tiles.NONE, Collections.nCopies(Chain.COUNT, Tiles.NONE).toArray(new Tiles[0]), List.of(), Tiles.NONE);

    private final Tiles loose;
    private final Tiles[] tilesOfChain;
    private final List<Chain> chains;
    private final Tiles dead;

    private Board(Tiles loose, Tiles[] tilesOfChain, List<Chain> chains, Tiles dead) {
        this.loose = loose;
        this.tilesOfChain = tilesOfChain;
        this.chains = chains;
        this.dead = dead;
    }

    /** The tiles on the board that are in no chain. */
    Tiles loose() {
        return loose;
    }

    /** The chains on the board, in chain order. */
    List<Chain> chains() {
        return chains;
    }

    Tiles tiles(Chain chain) {
        return tilesOfChain[chain.index()];
    }

    boolean has(Chain chain) {
        return !tiles(chain).isEmpty();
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

    /** The tiles that touch two safe chains, and so can never be placed. */
    Tiles dead() {
        return dead;
    }

    /** The tiles that would found an eighth chain. */
    Tiles blocked() {
        if (chains.size() < Chain.COUNT) {
            return Tiles.NONE;
        }
        Tiles inChains = Tiles.NONE;
        for (Tiles tiles : tilesOfChain) {
            inChains = inChains.with(tiles);
        }
        return loose.neighbours().without(inChains.neighbours());
    }

    Tiles playable(Tiles rack) {
        return rack.without(dead).without(blocked());
    }

    /** The chains that the tile touches, in chain order. */
    List<Chain> chainsTouching(Tile tile) {
        Tiles around = Tiles.of(tile).neighbours();
        List<Chain> touched = new ArrayList<>(4);
        for (Chain chain : chains) {
            if (tiles(chain).overlaps(around)) {
                touched.add(chain);
            }
        }
        return touched;
    }

    boolean touchesLoose(Tile tile) {
        return Tiles.of(tile).neighbours().overlaps(loose);
    }

    Board withLoose(Tile tile) {
        return new Board(loose.with(tile), tilesOfChain, chains, dead);
    }

    /** The board once the tile's group, and every other chain that the tile touches, has joined the chain. */
    Board joining(Tile tile, Chain chain) {
        Tiles group = group(tile);
        Tiles around = Tiles.of(tile).neighbours();
        Tiles joined = tiles(chain).with(group);
        Tiles[] after = tilesOfChain.clone();
        List<Chain> remaining = new ArrayList<>(Chain.COUNT);
        for (Chain other : Chain.ALL) {
            if (other != chain && tiles(other).overlaps(around)) {
                joined = joined.with(tiles(other));
                after[other.index()] = Tiles.NONE;
            } else if (other == chain || has(other)) {
                remaining.add(other);
            }
        }
        after[chain.index()] = joined;
        return new Board(loose.without(group), after, remaining, betweenSafeChains(after));
    }

    /** The tile and every loose tile joined to it, directly or through others. */
    private Tiles group(Tile tile) {
        Tiles group = Tiles.of(tile);
        while (group.neighbours().overlaps(loose.without(group))) {
            group = group.with(group.neighbours().among(loose));
        }
        return group;
    }

    private static Tiles betweenSafeChains(Tiles[] tilesOfChain) {
        Tiles besideOne = Tiles.NONE;
        Tiles besideTwo = Tiles.NONE;
        for (Tiles tiles : tilesOfChain) {
            if (tiles.size() >= SAFE_SIZE) {
                Tiles beside = tiles.neighbours();
                besideTwo = besideTwo.with(beside.among(besideOne));
                besideOne = besideOne.with(beside);
            }
        }
        return besideTwo;
    }
}
