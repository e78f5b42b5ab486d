package java.util;

/** A queue that is open at both ends. */
public interface Deque<E> extends Queue<E> {
    void addFirst(E e);

    void addLast(E e);

    E pollFirst();

    E pollLast();

    E peekFirst();

    E peekLast();

    Iterator<E> descendingIterator();

    default boolean offerFirst(E e) {
        addFirst(e);
        return true;
    }

    default boolean offerLast(E e) {
        addLast(e);
        return true;
    }

    default E removeFirst() {
        AbstractCollection.requireElement(this);
        return pollFirst();
    }

    default E removeLast() {
        AbstractCollection.requireElement(this);
        return pollLast();
    }

    default E getFirst() {
        AbstractCollection.requireElement(this);
        return peekFirst();
    }

    default E getLast() {
        AbstractCollection.requireElement(this);
        return peekLast();
    }

    default boolean removeFirstOccurrence(Object o) {
        return AbstractCollection.removeFirstEqual(iterator(), o);
    }

    default boolean removeLastOccurrence(Object o) {
        return AbstractCollection.removeFirstEqual(descendingIterator(), o);
    }

    default boolean offer(E e) {
        return offerLast(e);
    }

    default E remove() {
        return removeFirst();
    }

    default E poll() {
        return pollFirst();
    }

    default E element() {
        return getFirst();
    }

    default E peek() {
        return peekFirst();
    }

    default void push(E e) {
        addFirst(e);
    }

    default E pop() {
        return removeFirst();
    }
}
