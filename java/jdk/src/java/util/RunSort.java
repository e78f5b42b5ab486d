package java.util;

/**
 * Tim Peters's stable merge sort of natural runs. It asks the comparator what Java's sort asks, in
 * the same order, so a comparator that breaks the contract gives Java's result or Java's exception.
 */
final class RunSort {
    private static final int MIN_MERGE = 32;
    private static final int MIN_GALLOP = 7;
    private final Object[] items;
    private final Comparator<Object> order;
    private int gallopAfter = MIN_GALLOP;

    /** Pending run i lies between bounds[i] and bounds[i + 1]. */
    private int[] bounds;

    private int runs;

    // The merge in progress, which fills items from out, upwards or downwards.
    private boolean upwards;
    private int out;
    private Run held;
    private Run inPlace;

    private RunSort(Object[] items, Comparator<Object> order) {
        this.items = items;
        this.order = order;
    }

    /** Sorts items[from:to]; a null order is the natural one. */
    static void sort(Object[] items, int from, int to, Comparator<?> order) {
        if (to - from < 2 || (order == null && sortPlain(items, from, to))) {
            return;
        }
        RunSort sort = new RunSort(items, Orders.orNatural(order));
        if (to - from < MIN_MERGE) {
            sort.extend(from, sort.endOfRun(from, to), to);
        } else {
            sort.mergeRuns(from, to);
        }
    }

    private void mergeRuns(int from, int to) {
        int minRun = to - from;
        for (int n = minRun; n >= MIN_MERGE; n >>= 1) {
            minRun = (minRun + 1) >> 1;
        }
        bounds = new int[64];
        bounds[0] = from;
        for (int start = from; start < to; start = bounds[runs]) {
            int sorted = endOfRun(start, to);
            int end = Math.max(sorted, Math.min(start + minRun, to));
            extend(start, sorted, end);
            bounds[++runs] = end;
            collapse(false);
        }
        collapse(true);
    }

    /** Finds the run that starts at from, and turns it round if it strictly descends. */
    private int endOfRun(int from, int to) {
        if (from + 1 == to) {
            return to;
        }
        boolean descends = order.compare(items[from + 1], items[from]) < 0;
        int end = from + 2;
        while (end < to && (order.compare(items[end], items[end - 1]) < 0) == descends) {
            end++;
        }
        for (int i = from, j = end - 1; descends && i < j; i++, j--) {
            Object swapped = items[i];
            items[i] = items[j];
            items[j] = swapped;
        }
        return end;
    }

    /** Inserts items[sorted:to] one by one into the run items[from:sorted]. */
    private void extend(int from, int sorted, int to) {
        for (int i = sorted; i < to; i++) {
            Object item = items[i];
            int place = bisect(item, items, from, i, 0);
            System.arraycopy(items, place, items, place + 1, i - place);
            items[place] = item;
        }
    }

    /** Finds the first index in [low, high) at which key compares below limit, or else high. */
    private int bisect(Object key, Object[] array, int low, int high, int limit) {
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (order.compare(key, array[middle]) < limit) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** Like bisect over a run, but first probes at doubling distances from one of its ends. */
    private int gallop(Object key, Run run, boolean fromStart, int limit) {
        int origin = fromStart ? run.from : run.to - 1;
        int near = -1;
        int far = 0;
        while (far < run.length()
                && (order.compare(key, run.array[fromStart ? origin + far : origin - far]) < limit)
                        != fromStart) {
            near = far;
            far = 2 * far + 1;
        }
        far = Math.min(far, run.length());
        return fromStart
                ? bisect(key, run.array, origin + near + 1, origin + far, limit)
                : bisect(key, run.array, origin - far + 1, origin - near, limit);
    }

    private int length(int run) {
        return bounds[run + 1] - bounds[run];
    }

    /** Merges pending runs until their lengths shrink fast enough, or until one is left. */
    private void collapse(boolean all) {
        while (runs > 1) {
            int n = runs - 2;
            boolean crowded = n > 0 && (all || length(n - 1) <= length(n) + length(n + 1));
            if (crowded && length(n - 1) < length(n + 1)) {
                n--;
            } else if (!all && !crowded && length(n) > length(n + 1)) {
                return;
            }
            merge(
                    new Run(items, bounds[n], bounds[n + 1]),
                    new Run(items, bounds[n + 1], bounds[n + 2]));
            bounds[n + 1] = bounds[n + 2];
            bounds[runs - 1] = bounds[runs];
            runs--;
        }
    }

    private void merge(Run left, Run right) {
        left.from = gallop(items[right.from], left, true, 0);
        if (left.length() == 0) {
            return;
        }
        right.to = gallop(items[left.to - 1], right, false, 1);
        if (right.length() == 0) {
            return;
        }
        upwards = left.length() <= right.length();
        out = upwards ? left.from : right.to;
        held = upwards ? left : right;
        inPlace = upwards ? right : left;
        held.copyOut();
        if (move(inPlace, 1)) {
            while (mergeSingly(left, right) && mergeInBlocks(left, right)) {
                gallopAfter = Math.max(gallopAfter, 0) + 2;
            }
            gallopAfter = Math.max(gallopAfter, 1);
        }
        if (held.length() == 0) {
            throw new IllegalArgumentException("Comparison method violates its general contract!");
        }
        move(inPlace, inPlace.length());
        move(held, held.length());
    }

    /** Merges until one run keeps winning (true) or only the tail is left (false). */
    private boolean mergeSingly(Run left, Run right) {
        Run streak = null;
        int wins = 0;
        do {
            int sign =
                    upwards
                            ? order.compare(right.array[right.from], left.array[left.from])
                            : order.compare(right.array[right.to - 1], left.array[left.to - 1]);
            Run winner = sign < 0 ? inPlace : held;
            wins = winner == streak ? wins + 1 : 1;
            streak = winner;
            if (upwards) {
                items[out++] = winner.array[winner.from++];
            } else {
                items[--out] = winner.array[--winner.to];
            }
            if (winner.to - winner.from == (sign < 0 ? 0 : 1)) {
                return false;
            }
        } while (wins < gallopAfter);
        return true;
    }

    /** Merges until the blocks get short (true) or only the tail is left (false). */
    private boolean mergeInBlocks(Run left, Run right) {
        while (true) {
            int fromLeft = block(left, right, 0);
            if (!move(left, fromLeft) || !move(right, 1)) {
                return false;
            }
            int fromRight = block(right, left, 1);
            if (!move(right, fromRight) || !move(left, 1)) {
                return false;
            }
            gallopAfter--;
            if (fromLeft < MIN_GALLOP && fromRight < MIN_GALLOP) {
                return true;
            }
        }
    }

    /** Counts the items of run that go out before the next of rival. */
    private int block(Run run, Run rival, int limit) {
        int place = gallop(rival.array[upwards ? rival.from : rival.to - 1], run, upwards, limit);
        return upwards ? place - run.from : run.to - place;
    }

    /** Moves count items out of run, and reports whether comparisons are still needed. */
    private boolean move(Run run, int count) {
        if (upwards) {
            System.arraycopy(run.array, run.from, items, out, count);
            run.from += count;
            out += count;
        } else {
            run.to -= count;
            out -= count;
            System.arraycopy(run.array, run.to, items, out, count);
        }
        return held.length() > 1 && inPlace.length() > 0;
    }

    /** What is left of a sorted run: array[from:to]. */
    private static final class Run {
        Object[] array;
        int from;
        int to;

        Run(Object[] array, int from, int to) {
            this.array = array;
            this.from = from;
            this.to = to;
        }

        int length() {
            return to - from;
        }

        void copyOut() {
            Object[] copy = new Object[to - from];
            System.arraycopy(array, from, copy, 0, copy.length);
            array = copy;
            from = 0;
            to = copy.length;
        }
    }
}
