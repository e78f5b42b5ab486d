package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.ListIterator;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A list whose iterators show it as it was when they were made. */
public class CopyOnWriteArrayList<E> extends AbstractList<E>
        implements RandomAccess, Cloneable, Serializable {
    private final ArrayList<E> items = new ArrayList<E>();

    public CopyOnWriteArrayList() {}

    public CopyOnWriteArrayList(Collection<? extends E> c) {
        items.addAll(c);
    }

    public CopyOnWriteArrayList(E[] array) {
        items.addAll(Arrays.asList(array));
    }

    public int size() {
        return items.size();
    }

    public E get(int index) {
        return items.get(checked(index));
    }

    public E set(int index, E element) {
        return items.set(checked(index), element);
    }

    public void add(int index, E element) {
        items.add(index, element);
    }

    public E remove(int index) {
        return items.remove(checked(index));
    }

    public boolean remove(Object o) {
        return items.remove(o);
    }

    public boolean addIfAbsent(E e) {
        return !items.contains(e) && items.add(e);
    }

    public boolean removeIf(Predicate<? super E> filter) {
        return items.removeIf(filter);
    }

    protected void removeRange(int from, int to) {
        items.subList(from, to).clear();
    }

    public void replaceAll(UnaryOperator<E> operator) {
        items.replaceAll(operator);
    }

    public void sort(Comparator<? super E> order) {
        items.sort(order);
    }

    public Iterator<E> iterator() {
        return Collections.<E>unmodifiableCollection(new ArrayList<E>(items)).iterator();
    }

    public ListIterator<E> listIterator(int index) {
        return Collections.<E>unmodifiableList(new ArrayList<E>(items)).listIterator(index);
    }

    public Object clone() {
        return new CopyOnWriteArrayList<E>(items);
    }

    private int checked(int index) {
        if (index >= items.size()) {
            throw new ArrayIndexOutOfBoundsException(Integer.toString(index));
        }
        return index;
    }
}
