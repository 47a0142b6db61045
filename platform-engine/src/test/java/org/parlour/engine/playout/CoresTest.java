package org.parlour.engine.playout;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CoresTest {
    private final Cores cores = new Cores(1);

    @Test
    void aCoreHoldsOneSearchAtATime() throws InterruptedException {
        Cores.Share first = cores.share(true);
        Cores.Share second = cores.share(true);

        assertThat(takesNow(first)).isTrue();
        assertThat(takesNow(second)).isFalse();
        first.close();
        assertThat(takesNow(second)).isTrue();
    }

    @Test
    void aSearchThatNobodyWaitsForGetsNoCoreWhilePeoplesSearchesNeedThemAll() throws InterruptedException {
        Cores.Share unwatched = cores.share(false);
        Cores.Share awaited = cores.share(true);

        assertThat(takesNow(unwatched)).isFalse();
        awaited.close();
        assertThat(takesNow(unwatched)).isTrue();
    }

    @Test
    void aPersonsSearchNeverWaitsForOneThatNobodyWaitsFor() throws InterruptedException {
        assertThat(takesNow(cores.share(false))).isTrue();

        assertThat(takesNow(cores.share(true))).isTrue();
    }

    @Test
    void searchesThatNobodyWaitsForHaveTheCoresThatAreLeft() throws InterruptedException {
        Cores two = new Cores(2);
        Cores.Share awaited = two.share(true);

        assertThat(takesNow(two.share(false))).isTrue();
        assertThat(takesNow(two.share(false))).isFalse();
        awaited.close();
        assertThat(takesNow(two.share(false))).isTrue();
        assertThat(takesNow(two.share(false))).isFalse();
    }

    @Test
    void manySearchesShareTheMemoryOfTwo() {
        List<Cores.Share> shares =
                Stream.generate(() -> cores.share(true)).limit(8).toList();

        assertThat(shares.get(0).memory()).isEqualTo(0.25);
        shares.subList(1, 8).forEach(Cores.Share::close);
        assertThat(shares.get(0).memory()).isEqualTo(1);
    }

    private static boolean takesNow(Cores.Share share) throws InterruptedException {
        long now = System.nanoTime();
        return share.hold(now, now);
    }
}
