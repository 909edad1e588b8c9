export const ONLINE_LIMITS = {
  /** In characters as a reader counts them. */
  nameLength: 20,
  messageBytes: 1024,
  /** From one connection. */
  messagesPerSecond: 20,
  /** Lobbies and unfinished matches in which one player has a seat. */
  roomsPerPlayer: 3,
}
