package java.util;

import java.io.Serializable;

/** A list in a ring of doubly linked nodes. */
public class LinkedList<E> extends AbstractSequentialList<E>
        implements List<E>, Deque<E>, Cloneable, Serializable {
    /** Holds no element: it stands after the last node and before the first. */
    private final Node<E> ends = new Node<E>(null);

    private int size;

    public LinkedList() {
        ends.next = ends;
        ends.prev = ends;
    }

    public LinkedList(Collection<? extends E> c) {
        this();
        addAll(c);
    }

    public int size() {
        return size;
    }

    public boolean add(E e) {
        linkBefore(ends, e);
        return true;
    }

    public void addFirst(E e) {
        linkBefore(ends.next, e);
    }

    public void addLast(E e) {
        linkBefore(ends, e);
    }

    public boolean addAll(Collection<? extends E> c) {
        return addAll(size, c);
    }

    public E peekFirst() {
        return ends.next.item;
    }

    public E peekLast() {
        return ends.prev.item;
    }

    public E pollFirst() {
        return size == 0 ? null : unlink(ends.next);
    }

    public E pollLast() {
        return size == 0 ? null : unlink(ends.prev);
    }

    public E get(int index) {
        checkIndex(index);
        return node(index).item;
    }

    public void clear() {
        ends.next = ends;
        ends.prev = ends;
        size = 0;
        modCount++;
    }

    public ListIterator<E> listIterator(int index) {
        checkPosition(index);
        return new ListItr(index);
    }

    public Iterator<E> descendingIterator() {
        ListIterator<E> it = listIterator(size);
        return new Iterator<E>() {
            public boolean hasNext() {
                return it.hasPrevious();
            }

            public E next() {
                return it.previous();
            }

            public void remove() {
                it.remove();
            }
        };
    }

    public Object clone() {
        return new LinkedList<E>(this);
    }

    private Node<E> node(int index) {
        Node<E> node = ends;
        if (index < size / 2) {
            for (int i = 0; i <= index; i++) {
                node = node.next;
            }
        } else {
            for (int i = size; i > index; i--) {
                node = node.prev;
            }
        }
        return node;
    }

    private void linkBefore(Node<E> next, E e) {
        Node<E> node = new Node<E>(e);
        node.next = next;
        node.prev = next.prev;
        next.prev.next = node;
        next.prev = node;
        size++;
        modCount++;
    }

    private E unlink(Node<E> node) {
        node.prev.next = node.next;
        node.next.prev = node.prev;
        size--;
        modCount++;
        return node.item;
    }

    private static final class Node<E> {
        E item;
        Node<E> next;
        Node<E> prev;

        Node(E item) {
            this.item = item;
        }
    }

    private final class ListItr implements ListIterator<E> {
        private Node<E> ahead;
        private Node<E> last;
        private int index;
        private int expected = modCount;

        ListItr(int index) {
            this.index = index;
            ahead = node(index);
        }

        public boolean hasNext() {
            return index < size;
        }

        public boolean hasPrevious() {
            return index > 0;
        }

        public int nextIndex() {
            return index;
        }

        public int previousIndex() {
            return index - 1;
        }

        public E next() {
            checkMove(index < size);
            last = ahead;
            ahead = ahead.next;
            index++;
            return last.item;
        }

        public E previous() {
            checkMove(index > 0);
            ahead = ahead.prev;
            last = ahead;
            index--;
            return last.item;
        }

        public void remove() {
            checkVisited();
            if (last == ahead) {
                ahead = ahead.next;
            } else {
                index--;
            }
            unlink(last);
            last = null;
            expected = modCount;
        }

        public void set(E e) {
            checkVisited();
            last.item = e;
        }

        public void add(E e) {
            checkUnchanged(expected);
            linkBefore(ahead, e);
            index++;
            last = null;
            expected = modCount;
        }

        private void checkMove(boolean possible) {
            checkUnchanged(expected);
            if (!possible) {
                throw new NoSuchElementException();
            }
        }

        private void checkVisited() {
            checkUnchanged(expected);
            if (last == null) {
                throw new IllegalStateException();
            }
        }
    }
}
