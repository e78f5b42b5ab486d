package com.google.common.collect;

import com.google.common.base.Function;
import com.google.common.base.Preconditions;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;

/** Makes lists, and live views of them. */
public final class Lists {
    private Lists() {}

    public static <E> ArrayList<E> newArrayList() {
        return new ArrayList<E>();
    }

    @SafeVarargs
    public static <E> ArrayList<E> newArrayList(E... elements) {
        return new ArrayList<E>(Arrays.asList(elements));
    }

    public static <E> ArrayList<E> newArrayList(Iterable<? extends E> elements) {
        return Lists.<E>newArrayList(elements.iterator());
    }

    public static <E> ArrayList<E> newArrayList(Iterator<? extends E> elements) {
        ArrayList<E> list = new ArrayList<E>();
        while (elements.hasNext()) {
            list.add(elements.next());
        }
        return list;
    }

    public static <E> ArrayList<E> newArrayListWithCapacity(int capacity) {
        return new ArrayList<E>(capacity);
    }

    public static <E> ArrayList<E> newArrayListWithExpectedSize(int size) {
        return new ArrayList<E>(size);
    }

    public static <E> LinkedList<E> newLinkedList() {
        return new LinkedList<E>();
    }

    public static <E> LinkedList<E> newLinkedList(Iterable<? extends E> elements) {
        return new LinkedList<E>(Lists.<E>newArrayList(elements));
    }

    public static <T> List<T> reverse(List<T> list) {
        return new AbstractList<T>() {
            public int size() {
                return list.size();
            }

            public T get(int index) {
                return list.get(mirror(index));
            }

            public T set(int index, T e) {
                return list.set(mirror(index), e);
            }

            public T remove(int index) {
                return list.remove(mirror(index));
            }

            public void add(int index, T e) {
                list.add(size() - index, e);
            }

            private int mirror(int index) {
                return size() - 1 - Preconditions.checkElementIndex(index, size());
            }
        };
    }

    public static <F, T> List<T> transform(
            List<F> list, Function<? super F, ? extends T> function) {
        return new AbstractList<T>() {
            public int size() {
                return list.size();
            }

            public T get(int index) {
                return function.apply(list.get(index));
            }

            public T remove(int index) {
                return function.apply(list.remove(index));
            }
        };
    }

    public static <T> List<List<T>> partition(List<T> list, int size) {
        Preconditions.checkArgument(size > 0);
        return new AbstractList<List<T>>() {
            public int size() {
                return (int) ((list.size() + (size - 1L)) / size);
            }

            public List<T> get(int index) {
                int start = Preconditions.checkElementIndex(index, size()) * size;
                return list.subList(start, Math.min(start + size, list.size()));
            }
        };
    }
}
