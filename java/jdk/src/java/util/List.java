package java.util;

import java.util.function.UnaryOperator;

/** A collection whose elements have positions. */
public interface List<E> extends Collection<E> {
    E get(int index);

    E set(int index, E element);

    void add(int index, E element);

    E remove(int index);

    boolean addAll(int index, Collection<? extends E> c);

    int indexOf(Object o);

    int lastIndexOf(Object o);

    ListIterator<E> listIterator();

    ListIterator<E> listIterator(int index);

    List<E> subList(int fromIndex, int toIndex);

    default void replaceAll(UnaryOperator<E> operator) {
        for (ListIterator<E> it = listIterator(); it.hasNext(); ) {
            it.set(operator.apply(it.next()));
        }
    }

    default void sort(Comparator<? super E> order) {
        Object[] sorted = toArray();
        RunSort.sort(sorted, 0, sorted.length, order);
        ListIterator<E> it = listIterator();
        for (Object e : sorted) {
            it.next();
            it.set((E) e);
        }
    }
}
