package com.google.common.collect;

import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.TreeSet;

/** Makes sets, and live views of them. */
public final class Sets {
    private Sets() {}

    public static <E> HashSet<E> newHashSet() {
        return new HashSet<E>();
    }

    public static <E> HashSet<E> newHashSetWithExpectedSize(int size) {
        return new HashSet<E>(Maps.capacity(size));
    }

    @SafeVarargs
    public static <E> HashSet<E> newHashSet(E... elements) {
        return Sets.<E, HashSet<E>>filled(
                Sets.<E>newHashSetWithExpectedSize(elements.length), Arrays.asList(elements));
    }

    public static <E> HashSet<E> newHashSet(Iterable<? extends E> elements) {
        return elements instanceof Collection
                ? new HashSet<E>((Collection<E>) elements)
                : Sets.<E, HashSet<E>>filled(new HashSet<E>(), elements);
    }

    public static <E> LinkedHashSet<E> newLinkedHashSet() {
        return new LinkedHashSet<E>();
    }

    public static <E> LinkedHashSet<E> newLinkedHashSet(Iterable<? extends E> elements) {
        return Sets.<E, LinkedHashSet<E>>filled(new LinkedHashSet<E>(), elements);
    }

    public static <E extends Comparable> TreeSet<E> newTreeSet() {
        return new TreeSet<E>();
    }

    public static <E> TreeSet<E> newTreeSet(Comparator<? super E> order) {
        return new TreeSet<E>(order);
    }

    public static <E extends Comparable> TreeSet<E> newTreeSet(Iterable<? extends E> elements) {
        return Sets.<E, TreeSet<E>>filled(new TreeSet<E>(), elements);
    }

    public static <E> SetView<E> union(Set<? extends E> a, Set<? extends E> b) {
        return new SetView<E>(Iterables.<E>concat(a, difference(b, a)));
    }

    public static <E> SetView<E> intersection(Set<E> a, Set<?> b) {
        return new SetView<E>(Iterables.<E>filter(a, e -> b.contains(e)));
    }

    public static <E> SetView<E> difference(Set<E> a, Set<?> b) {
        return new SetView<E>(Iterables.<E>filter(a, e -> !b.contains(e)));
    }

    public static <E> SetView<E> symmetricDifference(Set<? extends E> a, Set<? extends E> b) {
        return Sets.<E>union(difference(a, b), difference(b, a));
    }

    private static <E, S extends Set<E>> S filled(S set, Iterable<? extends E> elements) {
        Iterables.<E>addAll(set, elements);
        return set;
    }

    /** A set that is computed from others at each use. */
    public static final class SetView<E> extends AbstractSet<E> {
        private final Iterable<E> elements;

        private SetView(Iterable<E> elements) {
            this.elements = elements;
        }

        public Iterator<E> iterator() {
            return elements.iterator();
        }

        public int size() {
            return Iterables.size(elements);
        }

        public <S extends Set<E>> S copyInto(S set) {
            set.addAll(this);
            return set;
        }
    }
}
