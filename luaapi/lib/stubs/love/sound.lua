---@meta

---@class love.sound
---@field newDecoder fun(file: love.Readable, buffer_size?: number): love.Decoder
---@field newSoundData fun(samples: number, rate?: number, bits?: number, channels?: number): love.SoundData
---@field newSoundData fun(file: love.Readable|love.Decoder): love.SoundData

---@class love.Decoder: love.Object
---@field clone fun(self): love.Decoder
---@field decode fun(self): love.SoundData? # nil at the end
---@field getBitDepth fun(self): integer
---@field getChannelCount fun(self): integer
---@field getChannels fun(self): integer # deprecated for getChannelCount
---@field getDuration fun(self): number
---@field getSampleRate fun(self): integer
---@field seek fun(self, seconds: number)

--- Its samples count from 0, and run from -1 to 1.
---@class love.SoundData: love.Data
---@field clone fun(self): love.SoundData
---@field getBitDepth fun(self): integer
---@field getChannelCount fun(self): integer
---@field getChannels fun(self): integer # deprecated for getChannelCount
---@field getDuration fun(self): number
---@field getSample fun(self, index: number, channel?: number): number
---@field getSampleCount fun(self): integer
---@field getSampleRate fun(self): integer
---@field setSample fun(self, index: number, sample: number)
---@field setSample fun(self, index: number, channel: number, sample: number)
